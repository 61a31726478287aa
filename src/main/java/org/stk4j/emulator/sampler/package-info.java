/** The workings of the ensemble sampler: its moves, its search for modes, and its diagnostics. */
@NullMarked
package org.stk4j.emulator.sampler;

import org.jspecify.annotations.NullMarked;
