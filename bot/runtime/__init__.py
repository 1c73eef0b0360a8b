"""What runs a bot: the pipeline, the HTTP server, and the service that changes visits."""
