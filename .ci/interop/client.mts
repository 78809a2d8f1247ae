// The official TypeScript client against the server: client.mts CALLS_JSON BASE_URL STDIO_COMMAND...
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Client, SSEClientTransport, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

type Call = { name: string; arguments: Record<string, unknown>; says: string };

const [callsFile, url, command, ...args] = process.argv.slice(2);
const calls: Call[] = JSON.parse(readFileSync(callsFile, "utf8"));
const transports: Record<string, () => Transport> = {
  stdio: () => new StdioClientTransport({ command, args, stderr: "ignore" }),
  http: () => new StreamableHTTPClientTransport(new URL(`${url}/mcp`)),
  sse: () => new SSEClientTransport(new URL(`${url}/sse`)),
};

async function check(client: Client): Promise<void> {
  // Having listed the tools, the client checks each result against its output schema.
  const { tools } = await client.listTools();
  assert.deepEqual(tools.map((tool) => tool.name), calls.map((call) => call.name));
  for (const { says, ...call } of calls) {
    const result = await client.callTool(call);
    assert(!result.isError && result.structuredContent && JSON.stringify(result.content).includes(says), JSON.stringify(result.content));
  }
  const city = await client.readResource({ uri: "weather://cities/São Paulo" });
  assert.match(JSON.stringify(city.contents), /-23\.5505/);
  const prompt = await client.getPrompt({ name: "weather-query", arguments: { city: "Curitiba" } });
  assert.match(JSON.stringify(prompt.messages), /Curitiba.*pt-BR/);
}

for (const [name, transport] of Object.entries(transports)) {
  for (const mode of ["legacy", "auto"] as const) {
    const client = new Client({ name: "interop", version: "1" }, { versionNegotiation: { mode } });
    await client.connect(transport());
    await check(client);
    console.log(`TypeScript client, ${name}, ${client.getNegotiatedProtocolVersion()}: ok`);
    await client.close();
  }
}
