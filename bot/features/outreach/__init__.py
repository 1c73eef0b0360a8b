"""Writing first: campaigns, and personal links. docs/staff/campaigns.md is its manual."""
