"""clinicbot: a receptionist for clinics.

The public surface is the command, the routes and the file formats. These modules are internal.
"""
