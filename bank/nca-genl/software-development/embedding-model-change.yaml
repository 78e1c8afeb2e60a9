id: aacaa52d3b2610cd
domain: software-development
difficulty: medium
tags: [rag, embeddings, vector-search]
origin: generated
stem: >-
  A RAG service starts encoding queries with a new, independently trained embedding model whose
  vectors have the same dimension as before. Searches of the existing index raise no errors but
  return unrelated passages. Which change fixes the cause?
trap: Equal dimensions are taken to mean that the vectors of two models are compatible.
explanation: >-
  Each embedding model defines its own vector space. Similarity is meaningful when queries and
  passages are encoded into the same space, so changing the model means embedding the corpus again
  and rebuilding the index.
options:
  - text: Normalize the stored vectors to unit length
    rationale: >-
      This cures a mismatch between dot-product and cosine scoring, but rescaling does not align the
      directions of two unrelated spaces.
  - text: Retrieve more passages for each of the queries
    rationale: >-
      A larger result set helps when good matches rank just below the cutoff. Here the ranking
      itself is meaningless.
  - text: Encode the passages again with the new model
    correct: true
    rationale: >-
      Queries and passages then share one space, in which nearby vectors have related meanings.
  - text: Run exact search with the new model's queries
    rationale: >-
      Approximate search does miss some neighbors, but the true nearest neighbors across mismatched
      spaces are unrelated too.
