id: 12ccb99926d4717e
domain: software-development
difficulty: medium
tags: [triton, inference, batching]
origin: generated
exhibits:
  - text: |
      name: "sentiment"
      backend: "python"
      max_batch_size: 32
      input [ { name: "input_ids", data_type: TYPE_INT64, dims: [ 128 ] } ]
      output [ { name: "logits", data_type: TYPE_FP32, dims: [ 2 ] } ]
    syntax: protobuf
    caption: The config.pbtxt file of the model
stem: >-
  Triton Inference Server runs a stateless model with the configuration in the exhibit. Many clients
  each send one input at a time, and the server executes every request separately. Which addition
  makes the server combine these requests into a single execution, with the clients left unchanged?
trap: >-
  Setting `max_batch_size` is assumed to make the server form batches, when it just declares how
  large a batch the model accepts.
explanation: >-
  The dynamic batcher merges independent requests on the server, up to `max_batch_size`. It can also
  hold a request for up to `max_queue_delay_microseconds` while others arrive, trading a little
  latency for throughput.
options:
  - text: An `instance_group` block
    rationale: >-
      More instances can raise throughput by running requests concurrently, but each request is
      still its own execution.
  - text: A `response_cache` block
    rationale: >-
      Caching saves work when an identical input is repeated. It does nothing to merge different
      inputs.
  - text: A `sequence_batching` block
    rationale: >-
      The name fits a text model, but this scheduler is for stateful models and rejects requests
      that carry no sequence ID.
  - text: A `dynamic_batching` block
    correct: true
    rationale: >-
      It enables the scheduler that groups queued requests from different clients into batches of up
      to 32.
