/** A kriging stand-in for a costly function, and an ensemble sampler to run on it. */
@NullMarked
package org.stk4j.emulator;

import org.jspecify.annotations.NullMarked;
