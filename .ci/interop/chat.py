"""The official `openai` client against the chat API: chat.py BASE_URL TOKEN"""

import sys
from collections.abc import Callable

import openai

url, token = sys.argv[1:]
# Strictly, each reply must fit the client's own types.
client = openai.OpenAI(base_url=url, api_key=token, max_retries=0, _strict_response_validation=True)
create = client.chat.completions.create

[model] = [it.id for it in client.models.list()]
assert client.models.retrieve(model).id == model == "weather-agent"

talk = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Weather in Tokyo on 2020-01-15"}]
tools = [{"type": "function", "function": {"name": "search"}}]
[first] = create(model=model, messages=talk, temperature=0.2, max_tokens=5, tools=tools).choices
assert first.finish_reason == "stop" and "Tokyo, Japan · 2020-01-15" in first.message.content, first

parts = [{"type": "text", "text": "and in Oslo?"}, {"type": "image_url", "image_url": {"url": "data:,"}}]
talk += [first.message, {"role": "user", "content": parts}]
whole = create(model=model, messages=talk).choices[0].message.content
assert "Oslo, Norway · 2020-01-15" in whole and whole.endswith("Open-Meteo.com"), whole
with client.chat.completions.stream(model=model, messages=talk, stream_options={"include_usage": True}) as stream:
    streamed = stream.get_final_completion()
assert (streamed.choices[0].message.content, streamed.usage.total_tokens) == (whole, 0), streamed


def refusal(call: Callable[[], object]) -> tuple[type, str]:
    try:
        return type(call()), ""
    except openai.APIStatusError as error:
        return type(error), error.code


assert refusal(lambda: create(model=model, messages=[], stream=True)) == (openai.BadRequestError, "bad_question")
assert refusal(client.with_options(api_key="wrong").models.list) == (openai.AuthenticationError, "unauthorized")
assert refusal(lambda: client.embeddings.create(model=model, input="a")) == (openai.NotFoundError, "not_found")
print(f"openai client {openai.__version__}, plain, streamed and refused: ok")
