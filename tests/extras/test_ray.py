"""Nothing here starts Ray. tests/runs/test_ray.py does, where there is no network."""

import socket

import ray
from support.cli import trueup
from support.extras import write_suite

from trueup.runs.node import ClusterNode


def test_ray_takes_the_worker_as_an_actor():
    assert callable(ray.remote(ClusterNode).remote)
    assert not ray.is_initialized()


def test_a_cluster_that_does_not_answer_is_one_line(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        done = trueup("run", write_suite(tmp_path / "s"), "--agent", "noop", "--out", tmp_path / "r", "--ray", address)
    assert done.status == 3
    assert done.err.splitlines()[-1].startswith(f"trueup: No Ray cluster answers at {address}")
    assert not ray.is_initialized()
