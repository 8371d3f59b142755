"""A real mosquitto, and `spark-robot run --simulate` as a process of its own."""

from contextlib import contextmanager
import getpass
from itertools import count
import json
import os
import shutil
import socket
import subprocess
import sys
import time

from robot_agent.agent import SIMULATED_REGISTERS
from robot_agent.hardware.simulator.registers import Registers
from robot_agent.link import make_client
from robot_agent.settings import Broker, Settings
from tests.robot.rig import DAYTIME, MOTOR_REGISTERS, outcome

_ids = count()


def until(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.005)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Mosquitto:
    def __init__(self, folder, config="allow_anonymous true"):
        self.port = free_port()
        self._config = folder / "mosquitto.conf"
        self._config.write_text(
            f"user {getpass.getuser()}\nlistener {self.port} 127.0.0.1\n{config}\n"
        )
        self.start()

    def start(self):
        program = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
        self.process = subprocess.Popen([program, "-c", self._config], stderr=subprocess.DEVNULL)
        until(self._listens)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class LiveRobot:
    """The agent's process, and a client that watches and commands it."""

    def __init__(self, folder, broker, address, **settings):
        self.folder, self.broker = folder, broker
        self.messages, self.results, self.state, self.online = [], {}, {}, False
        self.process = None
        folder.mkdir(exist_ok=True)
        self.registers = Registers(folder / SIMULATED_REGISTERS)
        self.settings = Settings(broker=address, **settings)
        self.settings.save(folder)
        self.id = f"r{next(_ids)}"
        self.client = make_client(self.settings.broker)
        self.client.on_connect = lambda client, *_: client.subscribe(f"spark/{self.id}/#")
        self.client.on_message = self._hear
        self.client.connect("127.0.0.1", broker.port)
        self.client.reconnect_delay_set(1, 1)
        self.client.loop_start()

    @staticmethod
    def spawn(folder, robot_id, **options):
        command = [sys.executable, "-c", "from robot_agent.cli import main; main()", "run"]
        flags = ["--simulate", "--no-voice", "--id", robot_id, "--state-dir", folder]
        return subprocess.Popen(
            [*command, *flags, "--trace", folder / "trace"], start_new_session=True, **options
        )

    def start(self):
        self.online = False
        self.process = self.spawn(self.folder, self.id)
        until(lambda: self.online)

    def ready_to_drive(self):
        assert self.send("rest", **DAYTIME | {"quiet": True}) == "done"  # so nothing idles
        assert self.send("allow_wheels", allowed=True) == "done"

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()
        self.client.disconnect()
        self.client.loop_stop()

    def publish(self, payload, *, retain=False):
        self.client.publish(f"spark/{self.id}/command", payload, retain=retain).wait_for_publish()

    def begin(self, command, *, retain=False, command_id=None, **args):
        command_id = command_id or f"c{next(_ids)}"
        self.publish(
            json.dumps({"id": command_id, "command": command, "args": args}), retain=retain
        )
        return command_id

    def result(self, command_id):
        return until(lambda: self.results.pop(command_id, None))

    def ending(self, command_id):
        return outcome(self.result(command_id))

    def send(self, command, **args):
        return self.ending(self.begin(command, **args))

    def start_driving(self):
        """Wait for both motors, which are powered one after the other."""
        before = len(self.movements())
        command_id = self.begin("drive", speed=1, seconds=10)
        until(lambda: sum(each[0] in MOTOR_REGISTERS for each in self.movements()[before:]) >= 2)
        return command_id

    def events(self):
        return [json.loads(data)["event"] for topic, data in self.messages if topic == "event"]

    def is_powered(self):
        return any(self.registers.words[register] for register in MOTOR_REGISTERS)

    def movements(self):
        """Every write so far to a servo, or that powered a motor."""
        lines = (self.folder / "trace").read_text().split("\n")[:-1]
        writes = [json.loads(line).get("write", [0]) for line in lines]
        return [each for each in writes if 0x20 <= each[0] < 0x34 and any(each[1:])]

    def _hear(self, client, userdata, message):
        topic = message.topic.split("/")[-1]
        self.messages.append((topic, message.payload))
        if topic == "availability":
            self.online = message.payload == b"online"
        elif topic == "state":
            self.state = json.loads(message.payload)
        elif topic == "result":
            result = json.loads(message.payload)
            self.results[result["id"]] = result


@contextmanager
def live_robot(folder, config="allow_anonymous true", broker_settings=None, **settings):
    """A broker and a robot that has yet to be started."""
    broker = Mosquitto(folder, config)
    try:
        address = Broker("127.0.0.1", broker.port, **broker_settings or {})
        robot = LiveRobot(folder / "robot", broker, address, **settings)
        try:
            yield robot
        finally:
            robot.close()
    finally:
        broker.stop()
