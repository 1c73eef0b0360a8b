"""clinicbot: a receptionist for clinics.

The public surface is the command, the routes and the file formats. These modules are internal.
"""

import os

# Before numpy loads. Its threads spin while they wait for each other, which on a busy machine
# takes several times as long as the reader's small products themselves.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
