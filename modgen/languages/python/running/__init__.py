"""The libraries, the sandbox and the process in which a student's script runs."""
