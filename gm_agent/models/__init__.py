"""Chat models: the embedded llama.cpp, or any OpenAI-compatible endpoint."""
