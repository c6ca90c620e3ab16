"""Rules answers, beside stock RAG."""
