"""What runs beside a student's script. It is copied into the sandbox, and imports no modgen.

The script can change anything here, so the grader trusts no reply to be more than a claim about
the script's own data and models.
"""
