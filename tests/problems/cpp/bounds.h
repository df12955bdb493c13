#pragma once

enum { kLeast = 2, kMost = 1000000 };
