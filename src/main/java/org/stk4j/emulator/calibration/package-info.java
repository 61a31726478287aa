/** The workings of a calibration: its runs, its coordinates, and the model of each mode. */
@NullMarked
package org.stk4j.emulator.calibration;

import org.jspecify.annotations.NullMarked;
