"""A mock of each provider, which refuses what its docs, source or users' reports say it refuses."""

import json
from urllib.parse import urlsplit

from tests.support.model_server import PROSE, ModelServer, Reply

THINKING = 900
"""Tokens that a model here thinks for, unless it is stopped."""
_FIELDS = {
    *"model messages stream stream_options temperature tools tool_choice".split(),
    *"max_tokens max_completion_tokens reasoning_effort logprobs top_logprobs".split(),
}


class Strict(ModelServer):
    """`refused` has each complaint, and `thought` counts the replies that it thought for."""

    prefix, owner, context = "openai", "", 1_000_000

    def __init__(self, name, **traits):
        super().__init__()
        self.name, self.refused, self.thought, self.paths = name, [], 0, []
        vars(self).update(traits)
        self.default = lambda request: Reply(PROSE if request.get("stream") else "threaten(Crake)")

    def page(self, path, body):
        if path == "/v1/models":
            return Reply(body={"data": [{"id": self.name, "owned_by": self.owner} | self.listed()]})
        return None

    def answer(self, path, request):
        self.paths.append(path)
        if refusal := self.refusal(request):
            status, message = refusal
            self.refused.append(message)
            return Reply(status=status, body=self.error(status, message))
        if self.thinks(request):
            self.thought += 1
            assert self.limit(request), "Its thinking has no bound."
            if self.limit(request) < THINKING:
                return Reply(thought="Let me see.", finish="length")
        return super().answer(path, request)

    def error(self, status, message):
        return {"error": {"message": message, "type": "invalid_request_error"}}

    def listed(self):
        return {}

    def thinks(self, request):
        return False

    def limit(self, request):
        names = ("max_tokens", "max_completion_tokens", "max_output_tokens")
        return next((request[name] for name in names if name in request), None)


def tokens(request):
    """No fewer than the default model's tokenizer makes of these prompts."""
    return len(json.dumps([request["messages"], request.get("tools")])) / 3.7


class OpenAI(Strict):
    owner = "system"
    efforts = ()
    """Empty for a model that does not reason."""
    tools_need_none = only_responses = False

    def effort(self, request):
        return request.get("reasoning_effort") or request.get("reasoning", {}).get("effort")

    def thinks(self, request):
        return bool(self.efforts) and self.effort(request) != "none"

    def refusal(self, request):
        effort, responses = self.effort(request), "input" in request
        known = set("model input stream temperature tools tool_choice reasoning store".split())
        if odd := request.keys() - (known | {"max_output_tokens"} if responses else _FIELDS):
            return 400, f"Unknown parameter: '{odd.pop()}'."
        if self.only_responses and not responses:
            return (
                404,
                "This model is only supported in v1/responses and not in v1/chat/completions.",
            )
        if responses and self.limit(request) < 16:
            return 400, "Invalid 'max_output_tokens': integer below minimum value."
        if self.efforts and "max_tokens" in request:
            return 400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        if effort and not self.efforts:
            return 400, "Unrecognized request argument supplied: reasoning_effort"
        if effort and effort not in self.efforts:
            return 400, f"Unsupported value: 'reasoning_effort' does not support '{effort}'."
        if self.thinks(request) and "temperature" in request:
            return 400, "Unsupported value: 'temperature' does not support that with this model."
        if self.thinks(request) and "logprobs" in request:
            return 403, "You are not allowed to request logprobs from this model"
        if self.tools_need_none and self.thinks(request) and "tools" in request and not responses:
            return 400, (
                "Function tools with reasoning_effort are not supported in /v1/chat/completions. "
                "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
            )
        return None


class Anthropic(Strict):
    prefix = "anthropic"

    def thinks(self, request):
        return request.get("thinking") != {"type": "disabled"}

    def refusal(self, request):
        if "temperature" in request:
            return 400, "`temperature` is deprecated for this model."
        if self.thinks(request) and request.get("tool_choice") == "required":
            return 400, "Thinking may not be enabled when tool_choice forces tool use."
        if not all(message["content"] for message in request["messages"]):
            return 400, "messages: text content blocks must be non-empty"
        return None


class Gemini(Strict):
    prefix = "gemini"

    def error(self, status, message):
        return [{"error": {"code": status, "message": message, "status": "INVALID_ARGUMENT"}}]

    def thinks(self, request):
        return True

    def refusal(self, request):
        if odd := request.keys() - (_FIELDS - {"logprobs", "top_logprobs"}):
            return 400, f'Invalid JSON payload received. Unknown name "{odd.pop()}".'
        if request.get("reasoning_effort") == "none":
            return 400, "Budget 0 is invalid. This model only works in thinking mode."
        if any("tool_calls" in message for message in request["messages"]):
            return 400, "Function call is missing a thought_signature in functionCall parts."
        if not all(t["function"]["parameters"]["properties"] for t in request.get("tools", ())):
            return 400, "parameters.properties: should be non-empty for OBJECT type"
        return None


class OpenRouter(Strict):
    prefix, tools = "openrouter", True

    def error(self, status, message):
        return {"error": {"message": message, "code": status}}

    def thinks(self, request):
        return True

    def refusal(self, request):
        if {"reasoning", "reasoning_effort"} <= request.keys():
            return 400, 'Only one of "reasoning" and "reasoning_effort" may be provided'
        if request.get("reasoning") == {"effort": "none"}:
            return 400, "Reasoning is mandatory for this endpoint and cannot be disabled."
        if "tools" in request and not self.tools:
            return 404, "No endpoints found that support tool use."
        return None


class DeepSeek(Strict):
    """A server that has no entry of its own."""

    owner = "deepseek"

    def thinks(self, request):
        return True

    def refusal(self, request):
        if request.get("tool_choice") == "required":
            return 400, "Thinking mode does not support this tool_choice"
        return None


class Ollama(Strict):
    prefix, owner, context = "ollama", "library", 4096
    can = ("completion", "tools", "thinking")
    loaded = False

    def page(self, path, body):
        if body and body["model"] != self.name:
            return Reply(status=404, body={"error": f"model '{body['model']}' not found"})
        self.loaded |= path == "/api/generate"
        running = [{"name": self.name, "context_length": self.context}] if self.loaded else []
        pages = {
            "/api/version": {"version": "0.30.0"},
            "/api/show": {"capabilities": self.can},
            "/api/generate": {"done": True, "done_reason": "load"},
            "/api/ps": {"models": running},
        }
        return Reply(body=pages[path]) if path in pages else super().page(path, body)

    def limit(self, request):
        return request.get("max_tokens")

    def thinks(self, request):
        return "thinking" in self.can and request.get("reasoning_effort") != "none"

    def refusal(self, request):
        if "tools" in request and "tools" not in self.can:
            return 400, f"{self.name} does not support tools"
        if request.get("reasoning_effort", "none") != "none" and "thinking" not in self.can:
            return 400, f'"{self.name}" does not support thinking'
        if tokens(request) > self.context:  # The real one cuts it, and says nothing.
            return 500, "The prompt was cut."
        return None


class LmStudio(Strict):
    prefix, owner, context = "lmstudio", "organization_owner", 4096

    def error(self, status, message):
        return {"error": message}

    def thinks(self, request):
        return request.get("reasoning_effort") != "none"

    def refusal(self, request):
        if not isinstance(request.get("tool_choice", ""), str):
            return 400, "Invalid tool_choice type: 'object'."
        if tokens(request) > self.context:
            return 400, (
                "The number of tokens to keep from the initial prompt is greater than the context "
                "length. Try to load the model with a larger context length."
            )
        return None


class Vllm(Strict):
    prefix, owner, context, parser = "vllm", "vllm", 4096, True

    def listed(self):
        return {"max_model_len": self.context}

    def thinks(self, request):
        return request.get("chat_template_kwargs", {}).get("enable_thinking") is not False

    def refusal(self, request):
        if "tools" in request and not self.parser:
            choice = request.get("tool_choice", "auto")
            return 400, f'tool_choice="{choice}" requires --tool-call-parser to be set'
        if tokens(request) + self.limit(request) > self.context:
            return 400, f"This model's maximum context length is {self.context} tokens."
        if request.get("top_logprobs", 0) > 20:
            return 400, "Requested sample logprobs is greater than max allowed: 20"
        return None


class LlamaCpp(Strict):
    prefix, owner, context = "llamacpp", "llamacpp", 4096
    parameters, loaded, always_thinks = 8e9, True, False

    def listed(self):
        """A router lists no size for a model that it has not loaded."""
        return {"meta": {"n_params": self.parameters}} if self.loaded else {}

    def page(self, path, body):
        if urlsplit(path).path != "/props":
            return super().page(path, body)
        self.loaded |= "model=" in path
        about = {"chat_template_caps": {"supports_tool_calls": True}}
        return Reply(body=about | {"default_generation_settings": {"n_ctx": self.context}})

    def enabled(self, request):
        return request.get("chat_template_kwargs", {}).get("enable_thinking") is not False

    def thinks(self, request):
        return self.always_thinks or self.enabled(request)

    def refusal(self, request):
        if request["messages"][-1]["role"] == "assistant" and self.enabled(request):
            return 400, "Assistant response prefill is incompatible with enable_thinking."
        if "grammar" in request and "tools" in request:
            return 400, "Cannot use custom grammar constraints with tools."
        if tokens(request) > self.context:
            return 400, "the request exceeds the available context size, try increasing it"
        return None
