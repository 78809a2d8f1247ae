//! What one server needs and another refuses.

/// A change to the request that some servers need and others refuse, so it is made only once asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    NoStreamOptions,
    /// Some OpenAI models take tools only with `reasoning_effort: none`.
    NoReasoningEffort,
    /// DeepSeek wants `reasoning_content` even on turns that had none.
    ReasoningOnEveryTurn,
    /// A server that sends reasoning, but refuses to take it back.
    NoReasoningBack,
    /// Gemini wants a thought signature even on calls that it did not make.
    SignatureOnEveryTurn,
    /// Groq checks calls against the schema, and its models write `null` for an optional argument.
    NullableArguments,
}
