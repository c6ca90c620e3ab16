"""The HTTP shell: the JSON API, the OpenAI-compatible routes, and the web table's files."""
