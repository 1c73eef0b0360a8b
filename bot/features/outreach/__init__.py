"""Writing first: campaigns, and personal links. docs/campaigns.md is its manual."""
