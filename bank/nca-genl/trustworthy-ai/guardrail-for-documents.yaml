id: b8da1d4702dc5721
domain: trustworthy-ai
difficulty: medium
tags: [guardrails, rag, privacy]
origin: generated
stem: >-
  An assistant built with NeMo Guardrails answers from knowledge-base chunks, some of which contain
  account numbers. The numbers must be masked before the chunks are placed in the LLM prompt. Which
  type of rail is designed for this?
trap: Everything sent to the LLM is thought of as input, but input rails inspect the user's message.
explanation: >-
  NeMo Guardrails applies each type of rail at a different stage. Retrieval rails run on the chunks
  fetched for a RAG prompt, and can reject a chunk or alter it, for example to mask sensitive data.
options:
  - text: A retrieval rail
    correct: true
    rationale: >-
      It runs after the chunks are fetched and before the prompt is built, and it is able to rewrite
      them.
  - text: An input rail
    rationale: >-
      It can mask sensitive data too, but in what the user typed, before any chunks have been
      fetched.
  - text: An output rail
    rationale: >-
      Masking the reply would hide the numbers from the user, but by then the LLM has already
      received them.
  - text: A dialog rail
    rationale: >-
      It influences how the LLM is prompted, but by choosing the next step of the conversation
      instead of editing documents.
