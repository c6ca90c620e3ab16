"""What `/metrics` reports. Each process counts its own."""

from prometheus_client import Counter, Histogram

STAGE = Histogram(
    "gm_stage_seconds",
    "Time spent in a stage of a turn: retrieve, interpret, commit, recall, narrate or answer.",
    ["stage"],
    buckets=(0.005, 0.02, 0.1, 0.5, 1, 2, 5, 10, 20, 60, 120),
)
TOKENS = Counter("gm_tokens", "The chat model's tokens: prompt, cached or generated.", ["kind"])
FALLBACKS = Counter(
    "gm_fallbacks",
    "Times that something simpler stood in: stopped_sentence, plain_turn or guided_call.",
    ["kind"],
)
