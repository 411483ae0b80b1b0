"""The maker's tools: from a bare board to a working handheld."""
