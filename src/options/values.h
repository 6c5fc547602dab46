/* The readers that the table of options names, one for each kind of value. */
#ifndef OPTIONS_VALUES_H
#define OPTIONS_VALUES_H

#include "options/settings.h"

bool value_text(const struct field_input *input);
bool value_path(const struct field_input *input);
bool value_palette(const struct field_input *input);
bool value_size(const struct field_input *input);
bool value_fov(const struct field_input *input);
bool value_seed(const struct field_input *input);
bool value_rate(const struct field_input *input);
bool value_tolerance(const struct field_input *input);
bool value_expectation(const struct field_input *input);
bool value_strict(const struct field_input *input);
bool value_lenient(const struct field_input *input);
bool value_finding(const struct field_input *input);

#endif
