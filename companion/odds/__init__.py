"""Exact odds for any house rules: the dealer's outcomes, each move's value, the chart, the edge and the coach."""

import os

# Must come before NumPy loads. The matrices are small, and on a busy machine BLAS threads that wait for each
# other make an analysis ten times slower.
os.environ.update(
    dict.fromkeys(("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"), "1")
)
