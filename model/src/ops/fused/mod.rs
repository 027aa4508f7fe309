//! Kernels for `f32` on a CPU, each with its backward pass, and their place in candle's graph.

mod attention;
mod lanes;
mod matrix;
mod rows;
mod thin;

use candle_core::{
    CpuStorage, CustomOp1, CustomOp2, CustomOp3, Layout, Result, Shape, Storage, Tensor, bail,
};

pub use attention::recall;
use matrix::Matrix;
use rayon::prelude::*;
pub use rows::{Linear, LogProbability, RmsNorm, Rotate, SwiGlu};

use super::CHUNK;

/// The gradients of a kernel's first inputs. One that is not wanted may be left out.
type Gradients = Vec<Option<Vec<f32>>>;

/// A function of matrices, whose result has as many rows as the first.
pub trait Kernel: Send + Sync + 'static {
    fn forward(&self, inputs: &[Matrix]) -> Vec<f32>;

    /// `above` is the gradient of the result.
    fn backward(&self, inputs: &[Matrix], above: Matrix, wanted: &[bool]) -> Gradients;
}

pub fn apply(kernel: impl Kernel, inputs: &[&Tensor]) -> Result<Tensor> {
    match &inputs.iter().map(|input| input.contiguous()).collect::<Result<Vec<_>>>()?[..] {
        [a] => a.apply_op1(Operation(kernel)),
        [a, b] => a.apply_op2(b, Operation(kernel)),
        [a, b, c] => a.apply_op3(b, c, Operation(kernel)),
        _ => bail!("a kernel has one to three inputs"),
    }
}

/// The result is the same with any number of threads.
pub fn sum_of_squares(tensor: &Tensor) -> Result<f64> {
    with_matrices(&[&tensor.contiguous()?], |all| {
        let parts = all[0].values.par_chunks(CHUNK).map(|part| lanes::dot(part, part));
        parts.collect::<Vec<f32>>().into_iter().map(f64::from).sum()
    })
}

fn matrix<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<Matrix<'a>> {
    let (Some((start, end)), Some(&columns)) = (layout.contiguous_offsets(), layout.dims().last())
    else {
        bail!("a kernel needs a contiguous matrix")
    };
    Ok(Matrix::new(&storage.as_slice()?[start..end], columns))
}

fn with_matrices<T>(tensors: &[&Tensor], work: impl FnOnce(&[Matrix]) -> T) -> Result<T> {
    let held: Vec<_> = tensors.iter().map(|tensor| tensor.storage_and_layout()).collect();
    let matrices = held.iter().map(|(storage, layout)| match &**storage {
        Storage::Cpu(storage) => matrix(storage, layout),
        _ => bail!("the fused kernels run on a CPU"),
    });
    Ok(work(&matrices.collect::<Result<Vec<_>>>()?))
}

struct Operation<K>(K);

impl<K: Kernel> Operation<K> {
    fn forward(&self, inputs: &[Matrix]) -> Result<(CpuStorage, Shape)> {
        let values = self.0.forward(inputs);
        let shape = (inputs[0].rows, values.len() / inputs[0].rows.max(1));
        Ok((CpuStorage::F32(values), shape.into()))
    }

    fn backward<const N: usize>(
        &self,
        inputs: [&Tensor; N],
        above: &Tensor,
    ) -> Result<[Option<Tensor>; N]> {
        let (wanted, above) = (inputs.map(Tensor::track_op), above.contiguous()?);
        let found = with_matrices(&[&inputs[..], &[&above]].concat(), |all| {
            self.0.backward(&all[..N], all[N], &wanted)
        })?;
        let mut gradients = [const { None }; N];
        for (place, values) in found.into_iter().enumerate().filter(|&(place, _)| wanted[place]) {
            let tensor = |values| Tensor::from_vec(values, inputs[place].shape(), above.device());
            gradients[place] = values.map(tensor).transpose()?;
        }
        Ok(gradients)
    }
}

impl<K: Kernel> CustomOp1 for Operation<K> {
    fn name(&self) -> &'static str {
        std::any::type_name::<K>()
    }

    fn cpu_fwd(&self, a: &CpuStorage, la: &Layout) -> Result<(CpuStorage, Shape)> {
        self.forward(&[matrix(a, la)?])
    }

    fn bwd(&self, a: &Tensor, _: &Tensor, above: &Tensor) -> Result<Option<Tensor>> {
        self.backward([a], above).map(|[gradient]| gradient)
    }
}

impl<K: Kernel> CustomOp2 for Operation<K> {
    fn name(&self) -> &'static str {
        std::any::type_name::<K>()
    }

    fn cpu_fwd(
        &self,
        a: &CpuStorage,
        la: &Layout,
        b: &CpuStorage,
        lb: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        self.forward(&[matrix(a, la)?, matrix(b, lb)?])
    }

    fn bwd(
        &self,
        a: &Tensor,
        b: &Tensor,
        _: &Tensor,
        above: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>)> {
        self.backward([a, b], above).map(Into::into)
    }
}

impl<K: Kernel> CustomOp3 for Operation<K> {
    fn name(&self) -> &'static str {
        std::any::type_name::<K>()
    }

    fn cpu_fwd(
        &self,
        a: &CpuStorage,
        la: &Layout,
        b: &CpuStorage,
        lb: &Layout,
        c: &CpuStorage,
        lc: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        self.forward(&[matrix(a, la)?, matrix(b, lb)?, matrix(c, lc)?])
    }

    fn bwd(
        &self,
        a: &Tensor,
        b: &Tensor,
        c: &Tensor,
        _: &Tensor,
        above: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        self.backward([a, b, c], above).map(Into::into)
    }
}
