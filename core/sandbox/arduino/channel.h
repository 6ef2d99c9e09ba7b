#pragma once

#include "parentline.h"

#include <nlohmann/json.hpp>

namespace snake {

using Json = nlohmann::json;

/// Sends the reply, if any, and waits. Bytes of a text that are not UTF-8 become U+FFFD.
inline Json awaitCommand(const Json &reply = nullptr)
{
    const std::string line =
        reply.is_null() ? "" : reply.dump(-1, ' ', false, Json::error_handler_t::replace);
    return Json::parse(exchangeLines(line), nullptr, /*allow_exceptions=*/false);
}

} // namespace snake
