"""A real one-node Slurm, with Apptainer."""

import secrets
import stat
import sys
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from support.clusters import ROOT, Cluster, running
from support.daemons import program

USER_ID = 65534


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

    def as_user(self, *words, env=None, check=False):
        """As an account with no rights, in its home."""
        ids = f"--reuid={USER_ID}", f"--regid={USER_ID}", "--clear-groups"
        return self.run("setpriv", *ids, *words, env={"HOME": self.home, **(env or {})}, cwd=self.home, check=check)

    def tfcert(self, *words, env=None, srun=("--gres=gpu:1",)):
        return self.as_user("srun", *srun, sys.executable, "-m", "tfcert", *words, env=env)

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
        cluster.home.mkdir()
        cluster.home.chmod(0o777)
        cluster.share(ROOT, Path(sys.base_prefix).resolve(), Path(program("apptainer")).resolve().parents[1])
        yield cluster
