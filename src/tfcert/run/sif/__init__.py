"""What `run` settles before a SIF's command starts: its folders, its code, its GPUs and its certificate."""
