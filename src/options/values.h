/* The readers that the table of options names, one for each kind of value. */
#ifndef OPTIONS_VALUES_H
#define OPTIONS_VALUES_H

#include "options/settings.h"

bool value_switch(const struct option_input *input);
bool value_choice(const struct option_input *input);
bool value_count(const struct option_input *input);
bool value_path(const struct option_input *input);
bool value_palette(const struct option_input *input);
bool value_size(const struct option_input *input);
bool value_fov(const struct option_input *input);
bool value_cell_shape(const struct option_input *input);
bool value_position(const struct option_input *input);
bool value_angle(const struct option_input *input);
bool value_seed(const struct option_input *input);
bool value_script(const struct option_input *input);
bool value_rate(const struct option_input *input);
bool value_tolerance(const struct option_input *input);
bool value_level(const struct option_input *input);
bool value_finding(const struct option_input *input);

#endif
