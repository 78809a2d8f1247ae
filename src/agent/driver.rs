//! A language model, and what it is told.

use tokio::time::Instant;

use super::{
    answer::Event,
    attempt::Attempt,
    budget, head_start,
    prompt::{Prompt, Rendered, Variables},
};
use crate::{
    error::{Error, Result},
    model::{Message, ToolDefinition, TurnError, TurnRequest, openai::OpenAiModel},
    wording::say,
};

pub(super) struct ModelDriver {
    pub model: OpenAiModel,
    pub prompt: Prompt,
    pub has_own_prompt: bool,
    pub tools: Vec<ToolDefinition>,
    pub context_tokens: usize,
}

impl ModelDriver {
    /// One turn of the model. It is asked again after a switch to text ReAct, and while there is history to drop.
    pub async fn think(
        &self,
        attempt: &mut Attempt<'_>,
        started: Instant,
        emit: &mut impl FnMut(Event),
    ) -> Result<()> {
        let lang = attempt.lang;
        attempt.turns_taken += 1;
        emit(Event::Thinking { step: attempt.turns_taken, lang });
        let turn = loop {
            let (system, mut present) = self.opening(attempt)?;
            present.extend_from_slice(&attempt.steps);
            let Some(fitted) = budget::fit(&attempt.history, present, self.context_tokens) else {
                break Err(Error::Model(say!(lang, "model-context-overflow").into()));
            };
            if fitted.is_cut && !std::mem::replace(&mut attempt.was_cut, true) {
                emit(Event::Notice(say!(lang, "agent-cut", tokens = self.context_tokens)));
            }
            let request = TurnRequest {
                system: &system,
                messages: &fitted.messages,
                tools: &self.tools,
                lang,
                started,
            };
            match self.model.turn(request).await {
                Ok(turn) => break Ok(turn),
                Err(TurnError::SwitchedToText) => {
                    let model = self.model.name();
                    emit(Event::Notice(say!(lang, "agent-switched-to-text", model = model)));
                }
                Err(TurnError::ContextOverflow(_)) if attempt.history.drop_older_half() => {}
                Err(TurnError::ContextOverflow(error) | TurnError::NoWords(error)) => {
                    break Err(error);
                }
                Err(TurnError::Failed(error)) => return Err(error),
            }
        };
        if let Ok(turn) = &turn {
            attempt.usage += turn.usage;
            emit(Event::Spent(turn.usage));
            if !turn.thought.is_empty() {
                emit(Event::Thought(turn.thought.clone()));
            }
        }
        attempt.pending = Some(turn);
        Ok(())
    }

    /// The system message, and the question with its head start.
    pub fn opening(&self, attempt: &Attempt) -> Result<(String, Vec<Message>)> {
        let Rendered { system, question } = self.prompt.render(&Variables {
            now: attempt.asked_at,
            query: attempt.question,
            language: attempt.lang,
            answer_language: attempt.asker.lang,
            location: attempt.asker.location.as_deref(),
            named_places: &attempt.asker.places.mentioned(attempt.question),
            tools: &self.tools,
            text_mode: self.model.uses_text(),
        })?;
        Ok((
            system,
            [Message::Question(question)].into_iter().chain(head_start::block(attempt)).collect(),
        ))
    }
}
