/** Quadrature of a density, against which a report measures an emulator. */
@NullMarked
package org.stk4j.report.density;

import org.jspecify.annotations.NullMarked;
