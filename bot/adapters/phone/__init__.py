"""The phone: the SIP line, audio and speech. `protocol` is all that a conversation needs."""
