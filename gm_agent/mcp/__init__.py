"""The MCP shell: a user's own assistant narrates, and no chat model is loaded."""
