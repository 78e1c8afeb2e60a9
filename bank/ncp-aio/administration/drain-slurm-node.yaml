id: c459193c302bc716
domain: administration
difficulty: easy
tags: [slurm, maintenance]
origin: generated
stem: >-
  A Slurm node needs a firmware update. Its running jobs must be allowed to finish, and the
  scheduler must stop placing new jobs on it. Which state should the administrator set with
  `scontrol update`?
trap: >-
  In Kubernetes, draining evicts running pods, so the Slurm state of the same name is assumed to end
  jobs too.
explanation: >-
  A node set to `DRAIN`, with a reason, accepts no new jobs and lets the current ones complete.
  `sinfo` shows it as draining and then as drained, at which point maintenance can start. `RESUME`
  returns it to service.
options:
  - text: '`State=DOWN`'
    rationale: >-
      It does take the node out of service, but it also terminates the jobs that are running there.
  - text: '`State=RESUME`'
    rationale: >-
      The name suggests letting work carry on, but it clears a drained or down state and opens the
      node to new jobs.
  - text: '`State=DRAIN`'
    correct: true
    rationale: Existing allocations run to completion while the node is withheld from scheduling.
  - text: '`State=IDLE`'
    rationale: >-
      An idle node is the goal, but this state marks the node as available, so queued work can start
      on it.
