id: b19f1aefd11ddaeb
domain: workload-management
difficulty: medium
tags: [kubernetes, scheduling, device-plugin]
origin: generated
exhibits:
  - text: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: trainer
      spec:
        containers:
          - name: trainer
            image: registry.example.com/trainer:1.0
            resources:
              limits:
                nvidia.com/gpu: 6
    syntax: yaml
    caption: The pod manifest
stem: >-
  A Kubernetes cluster has three untainted nodes, each with four free GPUs advertised by the NVIDIA
  device plugin and ample CPU and memory. The pod in the exhibit stays `Pending`. What is the
  reason?
trap: Free GPUs are added up across the cluster, although a pod has to fit on a single node.
explanation: >-
  The scheduler binds a pod to one node, which must satisfy the whole request. No node here has six
  GPUs. The work has to be divided among several pods, such as two with three GPUs each, or moved to
  a larger node.
options:
  - text: It asks for more GPUs than a single node can provide
    correct: true
    rationale: Twelve GPUs are free in total, but a pod cannot span nodes and each node offers four.
  - text: It sets a GPU limit without a matching GPU request
    rationale: >-
      The `requests` section is indeed absent, but Kubernetes uses the limit as the request in that
      case.
  - text: It lacks a selector that names one of the GPU nodes
    rationale: >-
      Selectors are common in GPU manifests, but the resource request is enough to steer a pod to a
      suitable node.
  - text: It lacks the privileges needed to access the GPUs
    rationale: >-
      Device access sounds privileged, but the plugin grants it to ordinary containers, and a denial
      would come after scheduling.
