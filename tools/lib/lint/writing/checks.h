#pragma once

// The coded rules about how a question is written. Each has a row in lint/rules/checks.cpp.

#include "lint/inspection.h"

namespace qbank::lint {

void check_none_of_the_above(const Inspection& inspection);
void check_absolute_term(const Inspection& inspection);
void check_vague_term(const Inspection& inspection);
void check_longest_key(const Inspection& inspection);
void check_stem_echo(const Inspection& inspection);
void check_unordered_numbers(const Inspection& inspection);
void check_similar_options(const Inspection& inspection);
void check_grammar_cue(const Inspection& inspection);

void check_position_reference(const Inspection& inspection);
void check_unpinned_option(const Inspection& inspection);
void check_choose_count(const Inspection& inspection);

void check_placeholder_text(const Inspection& inspection);
void check_duplicate_rationale(const Inspection& inspection);
void check_rationale_restates_option(const Inspection& inspection);

void check_missing_alt_text(const Inspection& inspection);
void check_remote_image(const Inspection& inspection);
void check_broken_markup(const Inspection& inspection);
void check_invisible_character(const Inspection& inspection);

}  // namespace qbank::lint
