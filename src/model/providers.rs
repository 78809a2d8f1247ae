//! The presets of `--provider`. Model names age within months, so they are all in this one table.

use crate::text;

#[derive(Debug)]
pub(super) struct Provider {
    pub name: &'static str,
    pub host: Host,
    pub key_variable: &'static str,
    /// A small model that calls tools, where one name suits every user.
    pub model: Option<&'static str>,
}

#[derive(Debug)]
pub(super) enum Host {
    /// A public service at this base URL. It needs a key, and no other host gets that key.
    Fixed(&'static str),
    /// A service with a base URL for each customer, of this form. It needs a key.
    PerCustomer(&'static str),
    /// The user's own server, by default at this base URL. A key is optional.
    Local(&'static str),
}

use Host::{Fixed, Local, PerCustomer};

pub(super) static OPENAI: &Provider = &PROVIDERS[0];

#[rustfmt::skip]
pub(super) static PROVIDERS: [Provider; 14] = [
    row("openai", Fixed("https://api.openai.com/v1"), "OPENAI_API_KEY", Some("gpt-5.4-mini")),
    row("anthropic", Fixed("https://api.anthropic.com/v1"), "ANTHROPIC_API_KEY", Some("claude-haiku-5-5")),
    row("azure", PerCustomer("https://RESOURCE.openai.azure.com/openai/v1"), "AZURE_OPENAI_API_KEY", None),
    row("dashscope", Fixed("https://dashscope-intl.aliyuncs.com/compatible-mode/v1"), "DASHSCOPE_API_KEY", Some("qwen3.8-flash")),
    row("dashscope-cn", Fixed("https://dashscope.aliyuncs.com/compatible-mode/v1"), "DASHSCOPE_API_KEY", Some("qwen3.8-flash")),
    row("deepseek", Fixed("https://api.deepseek.com"), "DEEPSEEK_API_KEY", Some("deepseek-flash")),
    row("gemini", Fixed("https://generativelanguage.googleapis.com/v1beta/openai"), "GEMINI_API_KEY", Some("gemini-3.5-flash-lite")),
    row("groq", Fixed("https://api.groq.com/openai/v1"), "GROQ_API_KEY", Some("openai/gpt-oss-20b")),
    row("mistral", Fixed("https://api.mistral.ai/v1"), "MISTRAL_API_KEY", Some("mistral-small-latest")),
    row("openrouter", Fixed("https://openrouter.ai/api/v1"), "OPENROUTER_API_KEY", Some("openai/gpt-5.4-mini")),
    row("llama.cpp", Local("http://localhost:8080/v1"), "LLAMA_API_KEY", None),
    row("lmstudio", Local("http://localhost:1234/v1"), "LMSTUDIO_API_KEY", Some("openai/gpt-oss-20b")),
    row("ollama", Local("http://localhost:11434/v1"), "OLLAMA_API_KEY", Some("qwen3")),
    row("vllm", Local("http://localhost:8000/v1"), "VLLM_API_KEY", Some("Qwen/Qwen3-8B")),
];

const fn row(
    name: &'static str,
    host: Host,
    key_variable: &'static str,
    model: Option<&'static str>,
) -> Provider {
    Provider { name, host, key_variable, model }
}

impl Provider {
    /// Case and punctuation do not count: `LM Studio` and `llama-cpp` are found.
    pub fn named(name: &str) -> Option<&'static Self> {
        let letters = |name: &str| text::fold(name).replace(|c: char| !c.is_alphanumeric(), "");
        let wanted = letters(name);
        PROVIDERS.iter().find(|provider| letters(provider.name) == wanted)
    }

    /// The public service that `url` belongs to, by scheme, host and port.
    pub fn at(url: &str) -> Option<&'static Self> {
        let origin = |url| reqwest::Url::parse(url).ok().map(|url| url.origin());
        let wanted = origin(url);
        PROVIDERS
            .iter()
            .find(|provider| matches!(provider.host, Fixed(own) if origin(own) == wanted))
    }

    pub fn base_url(&self) -> Option<&'static str> {
        match self.host {
            Fixed(url) | Local(url) => Some(url),
            PerCustomer(_) => None,
        }
    }
}
