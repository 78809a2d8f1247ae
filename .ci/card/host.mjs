// The chat's side, which runs in the browser: the official bridge to a sandboxed frame with the card in it.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

// A card that declares no domains may use nothing but what it holds.
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

window.showCard = async ({ card, width, theme, input, result, server, tool }) => {
  const frame = Object.assign(document.createElement("iframe"), { id: "card", width, height: 1, sandbox: "allow-scripts" });
  document.body.append(frame);
  const abilities = { openLinks: {}, ...(server && { serverTools: {} }) };
  const toolInfo = tool && { tool: { name: tool, inputSchema: { type: "object" } } };
  const bridge = new AppBridge(null, { name: "check", version: "1" }, abilities, { hostContext: { theme, toolInfo } });
  Object.assign(window, { bridge, answered: false });
  bridge.oncalltool = (call) => window.callTool(server, call).finally(() => (window.answered = true));
  bridge.onopenlink = async ({ url }) => ((window.opened = url), {});
  bridge.onsizechange = ({ height }) => (frame.height = height);
  bridge.onerror = console.error;
  const greeted = new Promise((resolve, reject) => {
    bridge.oninitialized = resolve;
    setTimeout(reject, 30_000, new Error("the card never finished its handshake"));
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = card.replace("<meta", `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><meta`);
  await greeted;
  await bridge.sendToolInput({ arguments: input });
  await bridge.sendToolResult(result);
};
