/** Self-contained HTML pages that show an optimisation, a fit or a study. */
@NullMarked
package org.stk4j.report;

import org.jspecify.annotations.NullMarked;
