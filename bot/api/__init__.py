"""The HTTP API under /api/v1, and the webhooks that go out. See docs/connections/api.md."""
