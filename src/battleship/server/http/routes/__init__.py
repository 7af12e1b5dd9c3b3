"""The routes under /api. docs/http.md says which of them are public."""
