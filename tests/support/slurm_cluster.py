"""A real one-node Slurm, with Apptainer."""

import itertools
import secrets
import stat
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from support.clusters import ROOT, Cluster, running
from support.daemons import program, wait_until
from support.sources import write_files

USER_ID = 65534
TFCERT = sys.executable, "-m", "tfcert"
_AS_USER = "setpriv", f"--reuid={USER_ID}", f"--regid={USER_ID}", "--clear-groups"
_NUMBERS = itertools.count()


def _slurm_settings(folder):
    settings = {
        "ClusterName": "test",
        "SlurmctldHost": "node(127.0.0.1)",
        "SlurmUser": "root",
        "AuthInfo": f"socket={folder}/munge.sock",
        "SlurmctldPidFile": f"{folder}/slurmctld.pid",
        "SlurmdPidFile": f"{folder}/slurmd.pid",
        "SlurmdSpoolDir": f"{folder}/spool",
        "StateSaveLocation": f"{folder}/state",
        "ProctrackType": "proctrack/linuxproc",
        "TaskPlugin": "task/none",
        "SelectType": "select/cons_tres",
        "SlurmdParameters": "config_overrides",
        "SchedulerParameters": "batch_sched_delay=0",
        "DefMemPerCPU": "2000",
        "GresTypes": "gpu",
        "NodeName": "node NodeAddr=127.0.0.1 CPUs=4 RealMemory=16000 Gres=gpu:1",
        "PartitionName": "all Nodes=node Default=YES",
    }
    (folder / "slurm.conf").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    (folder / "gres.conf").write_text(f"Name=gpu File={folder}/dev/gpu\n")


class Slurm(Cluster):
    @property
    def home(self):
        return self.folder / "home"

    def as_user(self, *words, env=None, check=False, cwd=None, input=""):
        """As an account with no rights, by default in its home."""
        env = {"HOME": self.home, **(env or {})}
        return self.run(*_AS_USER, *words, env=env, cwd=cwd or self.home, check=check, input=input)

    def users_command(self, *words, env=None, cwd=None):
        return self.command(*_AS_USER, *words, env={"HOME": self.home, **(env or {})}, cwd=cwd or self.home)

    def start_as_user(self, *words, env=None, cwd=None, **streams):
        command = self.users_command(*words, env=env, cwd=cwd)
        return subprocess.Popen(
            command, **{"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, **streams}, text=True
        )

    def tfcert(self, *words, env=None, srun=("--gres=gpu:1",), **how):
        return self.as_user("srun", *srun, *TFCERT, *words, env=env, **how)

    def submit(self, script, *flags, env=None, cwd=None):
        """The job's id. Its output goes to Slurm's usual file in `cwd`."""
        script = f"#!/bin/bash\n{script}\n"
        return self.as_user("sbatch", "--parsable", *flags, env=env, cwd=cwd, input=script, check=True).stdout.strip()

    def wait_for_jobs(self, seconds=120):
        wait_until(lambda: not self.run("squeue", "--noheader").stdout, "the jobs to end", seconds)

    def users_folder(self, files=None, name="project"):
        """A new one beside the home, which the user owns with all that is in it."""
        folder = self.folder / f"work-{next(_NUMBERS)}" / name
        folder.mkdir(parents=True)
        self.run("chown", "-R", f"{USER_ID}:{USER_ID}", write_files(folder, files or {}).parent)
        return folder

    def assert_nothing_is_left(self):
        def running():
            lines = self.run("ps", "-u", str(USER_ID), "-o", "stat=,args=", check=False).stdout.splitlines()
            return [line for line in lines if not line.startswith("Z")]

        self.wait_for_jobs()
        wait_until(lambda: not running(), f"{running()} to end", seconds=10)

    def share(self, *paths):
        """These may lie in a private home. Inside, such a folder is covered by one that holds only the way to them."""
        ways = defaultdict(set)
        for path in paths:
            for child in (path, *path.parents):
                if not child.parent.stat().st_mode & stat.S_IXOTH:
                    ways[child.parent].add(child.name)
        for closed in sorted(ways):
            cover = self.folder / f"cover-{secrets.token_hex(3)}"
            for name in ways[closed]:
                (cover / name).mkdir(parents=True)
                self.run("mount", "--rbind", closed / name, cover / name)
            self.run("mount", "--rbind", cover, closed)


@contextmanager
def slurm():
    with running("slurm", _slurm_settings) as (folder, pid):
        cluster = Slurm(folder, pid)
        cluster.env = {"SLURM_CONF": folder / "slurm.conf"}
        # Or each job waits 6 s for a name server that the cluster cannot reach.
        for name, text in {"hosts": "127.0.0.1 localhost node\n", "resolv.conf": "nameserver 127.0.0.1\n"}.items():
            (folder / name).write_text(text)
            cluster.run("mount", "--bind", folder / name, f"/etc/{name}")
        cluster.home.mkdir()
        cluster.home.chmod(0o777)
        cluster.share(ROOT, Path(sys.base_prefix).resolve(), Path(program("apptainer")).resolve().parents[1])
        yield cluster
