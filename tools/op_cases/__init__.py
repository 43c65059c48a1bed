"""Records TensorFlow's answers for every supported op, as the files in tests/ops."""

import os

# The answers should be those of TensorFlow's own kernels, whatever the processor.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"
