"""Quiz night at a party: its questions, and the host's page. See docs/questions.md."""
