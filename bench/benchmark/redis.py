"""Usage: redis.py SOCKET REQUESTS

Send the file REQUESTS to the Redis server at the Unix socket SOCKET, print the
replies, and shut the server down. Each pipeline of requests ends with a PING.
"""

import socket
import sys
import time
from pathlib import Path

PING = b"*1\r\n$4\r\nPING\r\n"
PONG = b"+PONG\r\n"

# The seconds to wait for the server to listen, and between two attempts.
CONNECT_TIMEOUT = 120
POLL_INTERVAL = 0.02


def connect_to_server(path: str) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    deadline = time.monotonic() + CONNECT_TIMEOUT
    while connection.connect_ex(path) != 0:
        if time.monotonic() > deadline:
            sys.exit(f"no server listens on {path} after {CONNECT_TIMEOUT} seconds")
        time.sleep(POLL_INTERVAL)
    return connection


def send_pipeline(connection: socket.socket, requests: bytes) -> bytes:
    connection.sendall(requests + PING)
    replies = b""
    while not replies.endswith(PONG):
        if not (data := connection.recv(1 << 20)):
            sys.exit("the server closed the connection")
        replies += data
    return replies


def main() -> None:
    _, socket_path, request_path = sys.argv
    with connect_to_server(socket_path) as connection:
        try:
            for requests in Path(request_path).read_bytes().split(PING):
                sys.stdout.buffer.write(send_pipeline(connection, requests))
            sys.stdout.flush()
        finally:
            connection.sendall(b"SHUTDOWN NOSAVE\r\n")


if __name__ == "__main__":
    main()
