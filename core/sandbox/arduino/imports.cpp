#include "imports.h"

namespace snake {
namespace {

Imports boardImports()
{
#define SCHOOL(name) Imports::value_type("school_" #name, Named<snake_school::school_##name>())
    return {
        SCHOOL(step),
        SCHOOL(enter),
        SCHOOL(leave),
        SCHOOL(local),
        SCHOOL(variable),
        SCHOOL(item),
        SCHOOL(put),
        SCHOOL(put_number),
        SCHOOL(put_quoted),
        SCHOOL(millis),
        SCHOOL(micros),
        SCHOOL(delay),
        SCHOOL(delay_micros),
        SCHOOL(random),
        SCHOOL(seed),
        SCHOOL(pin_mode),
        SCHOOL(digital_read),
        SCHOOL(digital_write),
        SCHOOL(analog_read),
        SCHOOL(analog_bits),
        SCHOOL(attach),
        SCHOOL(interrupts),
        SCHOOL(tone),
        SCHOOL(serial_open),
        SCHOOL(serial_write),
        SCHOOL(serial_read),
        SCHOOL(matrix_begin),
        SCHOOL(matrix_frame),
        SCHOOL(matrix_pixels),
        SCHOOL(matrix_clear),
        SCHOOL(sequence_load),
        SCHOOL(sequence_play),
        SCHOOL(sequence_next),
        SCHOOL(sequence_show),
        SCHOOL(sequence_pace),
        SCHOOL(sequence_callback),
        SCHOOL(sequence_done),
        SCHOOL(canvas_set),
        SCHOOL(canvas_line),
        SCHOOL(canvas_rect),
        SCHOOL(canvas_ellipse),
        SCHOOL(canvas_text),
        SCHOOL(canvas_scroll),
        SCHOOL(canvas_show),
        SCHOOL(canvas_capture),
        SCHOOL(serial_available),
        SCHOOL(global),
    };
#undef SCHOOL
}

} // namespace

std::uintptr_t addressOfImport(std::string_view name)
{
    static const Imports imports = [] {
        Imports all = boardImports();
        all.merge(libraryImports());
        all.merge(formatImports());
        all.merge(checkImports());
        return all;
    }();
    // See core/program/sketch/standardlibrary.cpp.
    constexpr std::string_view renamed = "school_c_";
    const auto found = imports.find(name.starts_with(renamed) ? name.substr(renamed.size()) : name);
    return found == imports.end() ? addressInStandardLibrary(name) : found->second.address;
}

} // namespace snake
