//! What a tool is: a type for its arguments, which says all there is to say of it.

#[cfg(not(test))]
use std::any::Any as HasSchema;

use futures::future::BoxFuture;
#[cfg(test)]
use schemars::JsonSchema as HasSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::parameter::{Parameter, is_blank};
use crate::{
    error::{Error, Result},
    report::any::Report,
    weather::service::Service,
};

pub(crate) trait ToolArguments: Serialize + DeserializeOwned + Send + 'static {
    const NAME: &'static str;
    const TITLE: &'static str;
    /// It tells a model when to use the tool.
    const DESCRIPTION: &'static str;
    /// One for each field, and any of the common ones that are worth their tokens.
    const PARAMETERS: &'static [Parameter];
    /// It is there only for hosts that already call it by that name; another tool does the same.
    const IS_ALIAS: bool = false;
    type Output: DeserializeOwned + Into<Report> + HasSchema;

    fn run(self, service: &Service) -> impl Future<Output = Result<Self::Output>> + Send;

    /// The call with these arguments.
    fn request(&self) -> ToolRequest {
        let mut arguments = match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        arguments.retain(|_, value| !is_blank(value));
        ToolRequest { name: Self::NAME.to_owned(), arguments }
    }
}

/// A call as it crosses MCP.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ToolRequest {
    pub name: String,
    pub arguments: Map<String, Value>,
}

impl ToolRequest {
    /// With one of the arguments that every tool takes, such as `units`, if there is a `value`.
    pub fn with(mut self, common: Parameter, value: Option<impl ToString>) -> Self {
        self.arguments.extend(value.map(|value| (common.name.into(), value.to_string().into())));
        self
    }
}

type Run = for<'a> fn(Value, &'a Service) -> BoxFuture<'a, Result<Report>>;

/// A [`ToolArguments`] type, as a value that a list can hold.
pub(crate) struct Tool {
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub parameters: &'static [Parameter],
    pub is_alias: bool,
    pub run: Run,
    /// Reads its structured result.
    pub report: fn(&Value) -> Option<Report>,
    pub output_type: fn() -> &'static str,
    #[cfg(test)]
    pub output_schema: fn(schemars::SchemaGenerator) -> schemars::Schema,
}

impl Tool {
    pub const fn of<A: ToolArguments>() -> Self {
        Self {
            name: A::NAME,
            title: A::TITLE,
            description: A::DESCRIPTION,
            parameters: A::PARAMETERS,
            is_alias: A::IS_ALIAS,
            run: |arguments, service| {
                Box::pin(async move {
                    let misfit = |error: serde_json::Error| Error::Internal(error.to_string());
                    Ok(A::deserialize(arguments).map_err(misfit)?.run(service).await?.into())
                })
            },
            report: |result| A::Output::deserialize(result).ok().map(Into::into),
            output_type: || std::any::type_name::<A::Output>().rsplit(':').next().unwrap_or(""),
            #[cfg(test)]
            output_schema: schemars::SchemaGenerator::into_root_schema_for::<A::Output>,
        }
    }
}
