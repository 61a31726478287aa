/** Boxes, designs of experiments, and the distances that judge a design. */
@NullMarked
package org.stk4j.sampling;

import org.jspecify.annotations.NullMarked;
