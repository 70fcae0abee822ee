"""Passes a port's connections on to the test cluster's API server, so that ending it cuts them all: relay.py PORT"""

import socket
import sys
import threading
from contextlib import suppress


def copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    with socket.create_server(("10.77.0.1", int(sys.argv[1]))) as server:
        print("listening", flush=True)
        while True:
            near, far = server.accept()[0], socket.create_connection(("10.77.0.1", 6443))
            for ends in ((near, far), (far, near)):
                threading.Thread(target=copy, args=ends, daemon=True).start()
