"""The HTTP API under /api/v1, and the webhooks that go out. docs/api.md is its manual."""
