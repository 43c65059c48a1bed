"""Starts `systole serve` on loopback. SYSTOLE is the binary; WORKLOADS is a folder of cases."""

import json
import os
import re
import subprocess
import threading
import urllib.request

import grpc
import pytest
from tensorflow_serving.apis import model_service_pb2_grpc, prediction_service_pb2_grpc


class Server:
    def __init__(self, base_path, flags):
        command = [os.environ["SYSTOLE"], "serve", "--port=any", "--rest_api_port=any", *flags]
        self.process = subprocess.Popen(
            [*command, "--model_name=m", f"--model_base_path={base_path}"],
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"RUST_LOG": "systole::serve=info"},
        )
        self.channel = grpc.insecure_channel(self._address("gRPC"), [("grpc.enable_http_proxy", 0)])
        self.url = f"http://{self._address('REST')}"
        self.predictions = prediction_service_pb2_grpc.PredictionServiceStub(self.channel)
        self.models = model_service_pb2_grpc.ModelServiceStub(self.channel)
        threading.Thread(target=self.process.stderr.read, daemon=True).start()

    def _address(self, protocol):
        for line in self.process.stderr:
            print(line, end="")
            if found := re.search(rf"serving {protocol} at (\S+)", line):
                return found[1]
        raise AssertionError("the server did not start")

    def http(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self.url + path, data, timeout=120) as response:
            return response.read().decode()

    def metric(self, name):
        page = self.http("/monitoring/prometheus/metrics")
        return float(re.search(rf"^{name} (\S+)$", page, re.MULTILINE)[1])


@pytest.fixture
def serve(tmp_path):
    """Serves a SavedModel as version 7 of `m`. At the end, SIGTERM must stop it with exit 0."""
    servers = []

    def start(saved_model, *flags):
        base_path = tmp_path / f"base{len(servers)}"
        base_path.mkdir()
        (base_path / "7").symlink_to(saved_model.resolve())
        servers.append(Server(base_path, flags))
        return servers[-1]

    yield start
    for server in servers:
        server.process.terminate()
    assert [server.process.wait(60) for server in servers] == [0] * len(servers)
