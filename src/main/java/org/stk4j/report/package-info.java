/** Self-contained HTML pages that show an optimisation or an emulator. */
@NullMarked
package org.stk4j.report;

import org.jspecify.annotations.NullMarked;
